# Gives each Julia type a C type, and writes constants and conversions.
#
#     Float64, Int, Ptr            double, uint64_t, char *
#     an immutable struct          a struct, with the members f1, f2, ...
#     a mutable struct             void *, which points at such a struct
#     a Union                      a struct, with a tag and the members m1, m2, ...
#     any other                    void *, which is *opaque*: it is passed on and never followed
#
# All but a Union are laid out as in Julia. Its members do not overlap here, so that no memory holds
# a float at one time and an integer at another.

is_tuple(T) = T isa DataType && T <: Tuple && !Base.isvatuple(T)

function is_opaque(T)
    (T isa Union || is_tuple(T)) && return false
    return !isconcretetype(T) || T <: Union{Type,Symbol,String,Module,Task,Core.SimpleVector}
end

"Returns whether a value of type `T` is a pointer to a struct."
is_boxed(T) = !is_opaque(T) && isconcretetype(T) && !Base.allocatedinline(T)

is_pointer(T) = is_opaque(T) || is_boxed(T)

members(T) = Base.uniontypes(T)

function c_type(program, T)
    is_pointer(T) && return "void *"
    T === Float64 && return "double"
    T === Float32 && return "float"
    T <: Ptr && !(T isa Union) && return "char *"
    isprimitivetype(T) && return integer_type(T)
    return c_struct(program, T)
end

function integer_type(T; is_signed=false)
    sizeof(T) in (1, 2, 4, 8, 16) || throw(XadError("the primitive type $T has no size that C has"))
    return "$(is_signed ? "" : "u")int$(8 * sizeof(T))_t"
end

"Returns the name of the struct that holds the fields of `T`, or the members of a Union."
function c_struct(program, T)
    get!(program.type_names, T) do
        parts = T isa Union ? members(T) : fieldtypes(T)
        letter = T isa Union ? "m" : "f"
        fields = ["$(c_type(program, part)) $letter$n;" for (n, part) in enumerate(parts)]
        T isa Union && push!(fields, "int tag;")
        name = "Type$(length(program.declarations))"
        push!(program.declarations, "typedef struct { $(join(fields, " ")) } $name;")
        name
    end
end

"Checks that C can read the objects of type `T` that Julia made, and all that they lead to."
function share(program, T)
    (is_opaque(T) || isprimitivetype(T) || T in program.shared_types) && return
    is_offset = T <: MemoryRef && Base.issingletontype(eltype(T))
    if !isconcretetype(T) || is_offset || T <: GenericMemory && !(T <: Memory)
        unsupported("the function captures a $T, or an object that holds one",
            "give fields and arrays concrete types, or pass only the parts that are used")
    end
    push!(program.shared_types, T)
    T <: Memory && return share(program, eltype(T))
    for (n, field) in enumerate(fieldtypes(T))
        share(program, field)
        offset = "offsetof($(c_struct(program, T)), f$n)"
        push!(program.declarations, "_Static_assert($offset == $(fieldoffset(T, n)), \"layout\");")
    end
end

"Returns field `n` of `object` as a place, which can be assigned to if the object is boxed."
function field(program, object::Value, n)
    T = object.type
    is_opaque(T) && unstable("it reads a field of a $T")
    fields = is_boxed(T) ? "(($(c_struct(program, T)) *)$(object.code))->" : "$(object.code)."
    return Value("$(fields)f$n", fieldtype(T, n))
end

"Returns the struct of `T` whose first fields are the C expressions `parts`, and the rest zero."
aggregate(program, T, parts) = "(($(c_struct(program, T))){$(join(parts, ", "))})"

"Returns the C expression for whether `value` has been assigned, which Julia tells by a pointer."
function is_assigned(program, value::Value)
    T = value.type
    is_pointer(T) && return "($(value.code) != 0)"
    if T isa Union
        return all(isbitstype, members(T)) ? "1" : "($(value.code).tag != 0)"
    end
    n = findfirst(has_pointers, fieldtypes(T))
    return n === nothing ? "1" : is_assigned(program, field(program, value, n))
end

has_pointers(T) = !all(isbitstype, members(T))

"Returns the C expression that applies `action` to whichever member of its Union `value` holds."
function on_member(action, value::Value; among=Any)
    value.type isa Union || return action(value)
    cases = [(n, T) for (n, T) in enumerate(members(value.type)) if Base.hasintersect(T, among)]
    results = [action(Value("$(value.code).m$n", T)) for (n, T) in cases]
    return choice(["$(value.code).tag == $n" for (n, _) in cases], results)
end

"Returns the C expression for the first of `results` whose condition holds, or else the last."
function choice(conditions, results)
    tests = ["$(conditions[n]) ? $(results[n]) : " for n in 1:length(results)-1]
    return "($(join(tests))$(results[end]))"
end

"Returns the C expression for `value` as one of type `T`, which it is known to have at run time."
function converted(program, value::Value, T)
    from = value.type
    from === T && return value.code
    # Inference has shown that the result is not used.
    Base.hasintersect(from, T) || return "(($(c_type(program, T))){})"
    from isa Union && return on_member(member -> converted(program, member, T), value; among=T)
    if T isa Union
        n = findfirst(member -> from <: member, members(T))
        n === nothing && unstable("it cannot tell which of $T a $from is")
        return aggregate(program, T, [".m$n = $(converted(program, value, members(T)[n]))", ".tag = $n"])
    end
    is_opaque(from) && is_opaque(T) && return value.code
    is_tuple(from) && is_tuple(T) || unstable("it has a value of type $(is_opaque(T) ? T : from)")
    parts = [converted(program, field(program, value, n), fieldtype(T, n)) for n in 1:fieldcount(T)]
    return aggregate(program, T, parts)
end

"Returns the C expression for the Julia object `x`, as a value of type `T`."
function literal(program, x, T)
    if T isa Union
        n = findfirst(member -> x isa member, members(T))
        n === nothing && return "(($(c_type(program, T))){})"
        return aggregate(program, T, [".m$n = $(literal(program, x, members(T)[n]))", ".tag = $n"])
    end
    x isa T || return "(($(c_type(program, T))){})"
    is_opaque(T) && return constant(program, x)
    if is_boxed(T)
        # Every empty array starts with this one object. A new one keeps Julia's memory out of theirs.
        x isa Memory && isempty(x) && return "new_memory(0, 1)"
        share(program, T)
        return constant(program, x)
    end
    isprimitivetype(T) && return primitive_literal(program, x)
    defined = Iterators.takewhile(n -> isdefined(x, n), 1:nfields(x))
    return aggregate(program, T, [literal(program, getfield(x, n), fieldtype(T, n)) for n in defined])
end

function primitive_literal(program, x)
    T = typeof(x)
    type = c_type(program, T)
    bits = Core.bitcast((UInt8, UInt16, UInt32, UInt64, UInt128)[trailing_zeros(sizeof(T))+1], x)
    sizeof(T) == 16 && return "((uint128_t)$(bits >> 64)u << 64 | $(bits % UInt64)u)"
    T <: Base.IEEEFloat && return "__builtin_bit_cast($type, ($(integer_type(T)))$(bits)u)"
    return "(($type)$(bits)u)"
end

"Returns the name of a global that will point at `object` once the library is loaded."
function constant(program, object)
    number = findfirst(other -> other === object, program.constants)
    if number === nothing
        number = length(push!(program.constants, object))
        push!(program.declarations, "void *constant$number;")
    end
    return "constant$number"
end
