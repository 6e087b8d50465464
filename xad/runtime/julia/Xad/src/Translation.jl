"""
Writes a Julia function, and all that it calls, as C that needs nothing of Julia's runtime.

The input is Julia's typed IR, after inlining and before LLVM has seen it. Each statement becomes
an assignment, and each object has the layout that Julia gives it, so the code reads Julia's arrays
in place. What the code allocates is unknown to the garbage collector, and is freed when the
gradient returns.

    %3 = Base.mul_float(_2, %1)::Float64        v3 = (a2 * v1);
    goto #4 if not %2                           if (!v2) { goto block4; }

A statement that cannot be translated becomes a *stop*, which ends the call with an error if it is
reached. Base has many such statements on paths that never run, so they cannot be refused at once.
"""
module Translation

# This code runs once for each gradient, so compiling it would take longer than interpreting it.
Base.Experimental.@compiler_options optimize = 0 compile = min infer = false

using Core: Argument, Const, GotoIfNot, GotoNode, MethodInstance, PhiNode, PiNode, ReturnNode, SSAValue
using ..Xad: BUILTIN, OVERLAYS, XadError, refuse

const Compiler = Core.Compiler

"A place at which compiled code gives up, with the message for the user."
struct Stop
    message::String
    "Whether Julia itself would throw an exception there."
    is_throw::Bool
end

"Thrown while a statement is translated, to have it replaced by a stop."
struct Unsupported <: Exception
    problem::String
    help::String
end

unsupported(problem, help="compute it outside the function") = throw(Unsupported(problem, help))

unstable(problem) = unsupported(
    "the code is not type-stable: $problem",
    "see @code_warntype; make globals const, and do not assign again to a captured variable",
)

include("inference.jl")

"A function that has a name in C, and whose body may be still to write."
struct Callee
    name::String
    instance::MethodInstance
    ir::Compiler.IRCode
    result::Any
    "The line of the user's code that first led to it, as a file and a number."
    caller::Tuple{String,Int}
end

"The C file that is being written."
Base.@kwdef struct Program
    interpreter::Interpreter
    type_names::IdDict{Any,String} = IdDict{Any,String}()
    "The types of the objects that Julia made, whose layouts have been checked."
    shared_types::Base.IdSet{Any} = Base.IdSet{Any}()
    callees::IdDict{MethodInstance,Callee} = IdDict{MethodInstance,Callee}()
    unwritten::Vector{Callee} = Callee[]
    declarations::Vector{String} = String[]
    definitions::Vector{String} = String[]
    constants::Vector{Any} = []
    libraries::Set{String} = Set{String}()
    stops::Vector{Stop} = copy(RUNTIME_STOPS)
end

"The stops that runtime.h makes itself, in the order of its enumeration."
const RUNTIME_STOPS = [
    Stop("the gradient has run out of memory", false),
    Stop("the gradient stopped, for the reason that is printed above", false),
]

"A C expression that has no effects, and the Julia type of its value."
struct Value
    code::String
    type::Any
end

include("types.jl")
include("functions.jl")
include("builtins.jl")
include("intrinsics.jl")

"Returns the program for the call whose types are `signature`, and Julia's record of that call."
function translate(signature)
    program = Program(; interpreter=Interpreter())
    instance = Base.specialize_method(Base._which(signature; world=program.interpreter.world))
    record = Compiler.typeinf_ext(program.interpreter, instance, Compiler.SOURCE_MODE_NOT_REQUIRED)
    try
        foreach(type -> share(program, type), signature.parameters)
    catch error
        error isa Unsupported || rethrow()
        throw(XadError("$(error.problem)\n  help: $(error.help)"))
    end
    entry = callee(program, instance, ("gradient", 1))
    while !isempty(program.unwritten)
        write_function(program, pop!(program.unwritten))
    end
    # A function that always throws has no result.
    result = entry.result === Float64 ? "" : ", 0"
    call = "$(entry.name)(($(c_type(program, signature.parameters[1]))){}, f, arguments)"
    push!(program.definitions, line_directive(entry.caller))
    push!(program.definitions, "static double primal(void *f, void *arguments) { return $call$result; }")
    return program, record
end

source(program) = join(["#include \"runtime.h\""; program.declarations; program.definitions], "\n")

"Returns the address of any object that is on Julia's heap."
address(object) = ccall(:jl_value_ptr, Ptr{Cvoid}, (Any,), object)

end
