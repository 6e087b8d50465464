# Translates Julia's built-in functions, which work on objects, types and memory.
#
# Each method of `builtin` writes the effects of a call whose type is `T`, and returns its value.
# An Array is an ordinary mutable struct, which holds its size and a MemoryRef. A MemoryRef is the
# address of one element and the Memory that has it, and a Memory is a length and an address.

builtin(w, ::Val{name}, T, arguments...) where {name} =
    unstable("it needs Julia's `$name` at run time")

builtin(w, ::Val{:tuple}, T, arguments...) = construct(w, T, arguments)
builtin(w, ::Val{:compilerbarrier}, T, _, x) = value(w, x)
builtin(w, ::Val{:donotdelete}, T, arguments...) = nothing

builtin(w, ::Val{:getglobal}, T, _, name, order...) = global_variable(known_value(w, name))

builtin(w, ::Val{:ifelse}, T, condition, yes, no) =
    Value("($(operand(w, condition, Bool)) ? $(operand(w, yes, T)) : $(operand(w, no, T)))", T)

function known_value(w, x)
    found = known(w, x)
    found === nothing && unstable("a type or a name is chosen at run time")
    return found.val
end

# Types

function builtin(w, ::Val{:isa}, T, x, type)
    tested = known_value(w, type)
    code = on_member(value(w, x)) do member
        member.type <: tested && return "1"
        Base.hasintersect(member.type, tested) && unstable("it tests the type of a $(member.type)")
        "0"
    end
    return Value(code, Bool)
end

function builtin(w, ::Val{:typeassert}, T, x, type)
    throw_unless(w, builtin(w, Val(:isa), Bool, x, type).code)
    return value(w, x)
end

function builtin(w, ::Val{:(===)}, T, x, y)
    is_number(found) = found !== nothing && holds_float(found.val)
    if is_number(known(w, x)) || is_number(known(w, y))
        # Where the test holds, inference has put the constant in the place of the variable.
        unsupported("`===` with a constant float would lose a derivative", "compare with `==`")
    end
    return Value(identical(w.program, value(w, x), value(w, y)), Bool)
end

holds_float(x::AbstractFloat) = isfinite(x)
holds_float(x) = !ismutable(x) && any(n -> isdefined(x, n) && holds_float(getfield(x, n)), 1:nfields(x))

"Returns the C expression for `x === y`."
function identical(program, x::Value, y::Value)
    x.type isa Union && return on_member(member -> identical(program, member, y), x)
    y.type isa Union && return identical(program, y, x)
    Base.hasintersect(x.type, y.type) || return "0"
    T = x.type
    # Julia has only one empty Memory of each type, and this code has many.
    T <: Memory && y.type === T && return "same_memory($(x.code), $(y.code))"
    has_identity(T) = ismutabletype(T) && !(T <: Union{String,Core.SimpleVector,Type})
    (has_identity(T) || has_identity(y.type)) && return "($(x.code) == $(y.code))"
    if is_pointer(T) || is_pointer(y.type)
        unstable("it compares a $T with a $(y.type)")
    end
    isprimitivetype(T) && return "($(bits(x)) == $(bits(y)))"
    parts = [identical(program, field(program, x, n), field(program, y, n)) for n in 1:fieldcount(T)]
    return "($(join(["1"; parts], " && ")))"
end

# Fields

function field_number(w, T, name)
    is_opaque(T) && unstable("it uses a field of a $T")
    key = known_value(w, name)
    number = key isa Symbol ? Base.fieldindex(T, key, false) : key
    1 <= number <= fieldcount(T) || unsupported("a $T has no field $key", "check the name")
    return number
end

function builtin(w, ::Val{:getfield}, T, x, name, flags...)
    object = value(w, x)
    if known(w, name) === nothing && type_of(w, name) === Int
        return indexed_field(w, object, operand(w, name, Int), T)
    end
    if object.type isa Union
        read(member) = field(w.program, member, field_number(w, member.type, name))
        return Value(on_member(member -> converted(w.program, read(member), T), object), T)
    end
    number = field_number(w, object.type, name)
    found = field(w.program, object, number)
    if number > Compiler.datatype_min_ninitialized(object.type)
        throw_unless(w, is_assigned(w.program, found))
    end
    return found
end

"Returns the field of `object` whose number is the C expression `index`."
function indexed_field(w, object, index, T)
    (is_opaque(object.type) || object.type isa Union) && unstable("it indexes a $(object.type)")
    numbers = 1:fieldcount(object.type)
    throw_unless(w, "$index - 1 < $(length(numbers))")
    fields = [converted(w.program, field(w.program, object, n), T) for n in numbers]
    return Value(choice(["$index == $n" for n in numbers], fields), T)
end

function builtin(w, ::Val{:setfield!}, T, x, name, new, order...)
    object = value(w, x)
    is_boxed(object.type) || unstable("it assigns to a field of a $(object.type)")
    place = field(w.program, object, field_number(w, object.type, name))
    (has_pointers(place.type) || object.type <: Array) && check_own(w, object.code)
    return store(w, place, new)
end

function builtin(w, ::Val{:isdefined}, T, x, name, order...)
    object = value(w, x)
    object.type isa Union && unstable("it uses a field of a $(object.type)")
    place = field(w.program, object, field_number(w, object.type, name))
    return Value(is_assigned(w.program, place), Bool)
end

function store(w, place, new)
    type_of(w, new) <: place.type || unstable("it stores a $(type_of(w, new)) as a $(place.type)")
    emit(w, "$(place.code) = $(operand(w, new, place.type));")
    return value(w, new)
end

"Writes a stop for if Julia made `object`, since the collector must not find our pointers in it."
function check_own(w, object)
    refusal = stop(w, "it resizes, or stores an array in, an object that it did not make",
        "make that object inside the function, as with `copy`")
    emit(w, "if (!is_own($object)) $refusal")
end

# Memory

function element_type(T)
    isconcretetype(T) && T <: Union{Memory,MemoryRef} || unstable("it uses a $T")
    return eltype(T)
end

"Returns the C expression for the distance between elements, which must not be zero."
stride(w, T) = "STRIDE($(c_type(w.program, element_type(T))))"

"Returns the C expression for how many elements of its Memory come before `reference`."
offset(w, reference) =
    "((uint64_t)($(reference.code).f1 - DATA($(reference.code).f2)) / $(stride(w, reference.type)))"

"Returns the place that the MemoryRef `x` refers to."
function element(w, x, is_checked)
    reference = value(w, x)
    E = element_type(reference.type)
    throw_unless(w, "!$(operand(w, is_checked, Bool)) || LENGTH($(reference.code).f2) != 0")
    return Value("(*($(c_type(w.program, E)) *)$(reference.code).f1)", E)
end

function builtin(w, ::Val{:memorynew}, T, _, count)
    length = operand(w, count, Int)
    throw_unless(w, "$length < INT64_MAX / $(stride(w, T))")
    memory = temporary(w, "new_memory($length, $(stride(w, T)))", T)
    if has_pointers(eltype(T)) || eltype(T) isa Union
        type = c_type(w.program, eltype(T))
        emit(w, "for (uint64_t i = 0; i < $length; i++) (($type *)DATA($(memory.code)))[i] = ($type){};")
    end
    return memory
end

function builtin(w, ::Val{:memoryrefnew}, T, x)
    element_type(T)
    memory = temporary(w, value(w, x).code, type_of(w, x)).code
    return Value(aggregate(w.program, T, ["DATA($memory)", memory]), T)
end

function builtin(w, ::Val{:memoryrefnew}, T, x, i, is_checked)
    start = type_of(w, x) <: Memory ? builtin(w, Val(:memoryrefnew), T, x) : value(w, x)
    step = "($(operand(w, i, Int)) - 1)"
    is_inside = "$(offset(w, start)) + $step < LENGTH($(start.code).f2)"
    throw_unless(w, "!$(operand(w, is_checked, Bool)) || $is_inside")
    address = "ADVANCE($(c_type(w.program, eltype(T))), $(start.code).f1, $step)"
    return Value(aggregate(w.program, T, [address, "$(start.code).f2"]), T)
end

builtin(w, ::Val{:memoryrefoffset}, T, x) = Value("($(offset(w, value(w, x))) + 1)", Int)

function builtin(w, ::Val{:memoryrefget}, T, x, order, is_checked)
    place = element(w, x, is_checked)
    throw_unless(w, is_assigned(w.program, place))
    return place
end

function builtin(w, ::Val{:memoryrefset!}, T, x, new, order, is_checked)
    place = element(w, x, is_checked)
    has_pointers(place.type) && check_own(w, "$(value(w, x).code).f2")
    return store(w, place, new)
end

builtin(w, ::Val{:memoryref_isassigned}, T, x, order, is_checked) =
    Value(is_assigned(w.program, element(w, x, is_checked)), Bool)
