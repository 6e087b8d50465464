# Builds and loads the shared library of each gradient, and keeps it until a method changes.

"A gradient that has been compiled and loaded."
struct Library
    entry::Ptr{Cvoid}
    "Julia invalidates this when a method or a constant that the code uses is defined again."
    instance::Core.CodeInstance
    "Why the code stopped, for each nonzero status that `entry` returns."
    stops::Vector{Translation.Stop}
    "The objects that the library points at, which the garbage collector must keep."
    constants::Vector{Any}
end

const LIBRARIES = Base.Lockable(Dict{Tuple{Type,Bool},Library}())

"Returns the library for the call of `apply` that has the types in `signature`."
function library_for(@nospecialize(signature::Type), wants_value::Bool)
    @lock LIBRARIES begin
        library = get(LIBRARIES[], (signature, wants_value), nothing)
        if library === nothing || library.instance.max_world < Base.get_world_counter()
            library = LIBRARIES[][(signature, wants_value)] = build(signature, wants_value)
        end
        return library
    end
end

function build(@nospecialize(signature::Type), wants_value::Bool)
    # Without `invokelatest`, inference of each caller of `gradient` would enter the translator.
    program, instance = invokelatest(Translation.translate, signature)
    handle = mktempdir() do folder
        write(joinpath(folder, "gradient.c"), invokelatest(Translation.source, program))
        flags = ["-DWANTS_VALUE=$(Int(wants_value))"; Libdl.dlpath.(program.libraries)]
        compile(folder, flags)
        Libdl.dlopen(joinpath(folder, "gradient.so"))
    end
    for (number, object) in enumerate(program.constants)
        place = Ptr{Ptr{Cvoid}}(Libdl.dlsym(handle, "constant$number"))
        unsafe_store!(place, Translation.address(object))
    end
    return Library(Libdl.dlsym(handle, :gradient), instance, program.stops, program.constants)
end

const FLAGS = [
    "-O2", "-march=native", "-shared", "-fPIC", "-w",
    # These give C the arithmetic of Julia.
    "-fno-math-errno", "-ffp-contract=off", "-fno-strict-float-cast-overflow",
    # runtime.h turns the end of the process into a status.
    "-Wl,--wrap=abort,--wrap=exit",
]

"Compiles gradient.c in `folder` to gradient.so."
function compile(folder::String, flags::Vector)
    compiler = Sys.which("xad-cc")
    compiler === nothing && throw(XadError("xad-cc is not on PATH"))
    command = `$compiler $FLAGS -I$(@__DIR__) $folder/gradient.c $flags -o $folder/gradient.so`
    messages = IOBuffer()
    is_built = success(pipeline(command; stdout=messages, stderr=messages))
    text = String(take!(messages))
    is_built || throw(XadError(strip(text)))
    print(stderr, text)
end
