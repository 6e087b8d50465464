# Translates Julia's intrinsics, which are the operations on numbers and raw pointers.
#
# Integers are unsigned in C, so that they wrap around as Julia's do. In a template, X, Y and Z are
# the operands, SX and SY are those as signed integers, N is the number of bits in X, and a `#` ends
# the name of a function that has an `f` for Float32.

const TEMPLATES = Dict(
    :add_int => "X + Y", :sub_int => "X - Y", :mul_int => "1u * X * Y", :neg_int => "-X",
    :sdiv_int => "SX / SY", :srem_int => "SY == -1 ? 0 : SX % SY",
    :udiv_int => "X / Y", :urem_int => "X % Y",
    :and_int => "X & Y", :or_int => "X | Y", :xor_int => "X ^ Y", :not_int => "~X",
    :shl_int => "Y < N ? 1u * X << Y : 0", :lshr_int => "Y < N ? X >> Y : 0",
    :ashr_int => "SX >> (Y < N ? Y : N - 1)", :flipsign_int => "SY < 0 ? -X : X",
    :ctpop_int => "__builtin_popcountg(X)", :bswap_int => "__builtin_bswap64(X) >> (64 - N)",
    :ctlz_int => "__builtin_clzg(X, N)", :cttz_int => "__builtin_ctzg(X, N)",
    :eq_int => "X == Y", :ne_int => "X != Y", :ult_int => "X < Y", :ule_int => "X <= Y",
    :slt_int => "SX < SY", :sle_int => "SX <= SY",
    :trunc_int => "X", :zext_int => "X", :sext_int => "SX", :uitofp => "X", :sitofp => "SX",
    :add_float => "X + Y", :sub_float => "X - Y", :mul_float => "X * Y", :div_float => "X / Y",
    :neg_float => "-X", :muladd_float => "X * Y + Z", :fma_float => "__builtin_fma#(X, Y, Z)",
    :eq_float => "X == Y", :ne_float => "X != Y", :lt_float => "X < Y", :le_float => "X <= Y",
    :fpiseq => "X == Y ? !__builtin_signbit(X) == !__builtin_signbit(Y) : X != X && Y != Y",
    :min_float => "__builtin_elementwise_minimum(X, Y)",
    :max_float => "__builtin_elementwise_maximum(X, Y)",
    :abs_float => "__builtin_fabs#(X)", :copysign_float => "__builtin_copysign#(X, Y)",
    :ceil_llvm => "__builtin_ceil#(X)", :floor_llvm => "__builtin_floor#(X)",
    :trunc_llvm => "__builtin_trunc#(X)", :rint_llvm => "__builtin_rint#(X)",
    :sqrt_llvm => "__builtin_sqrt#(X)",
    :fpext => "X", :fptrunc => "X", :fptoui => "X",
    :add_ptr => "X + (int64_t)Y", :sub_ptr => "X - (int64_t)Y",
)

"The intrinsics whose first argument is the type of their result."
const CONVERSIONS = (:bitcast, :trunc_int, :zext_int, :sext_int, :uitofp, :sitofp, :fpext, :fptrunc,
    :fptoui, :fptosi)

"Returns the C expression for the bits of a primitive value, as an integer."
function bits(x::Value; is_signed=false)
    type = integer_type(x.type; is_signed)
    return x.type <: Base.IEEEFloat ? "__builtin_bit_cast($type, $(x.code))" : "(($type)$(x.code))"
end

function intrinsic(w, name, arguments, T)
    name = Symbol(chopsuffix(string(name), "_fast"))
    name === :have_fma && return Value("1", Bool)
    name in (:pointerref, :pointerset, :atomic_pointerset) && return access(w, name, arguments...)
    operands = [value(w, x) for x in (name in CONVERSIONS ? arguments[2:end] : arguments)]
    if !all(x -> isprimitivetype(x.type), operands)
        unsupported("Julia's intrinsic `$name` is not supported on these operands")
    end
    if any(type -> type <: AbstractFloat && sizeof(type) < 4, [T; [x.type for x in operands]])
        unsupported("floats of 16 bits are not supported", "use Float32")
    end
    name === :bswap_int && sizeof(T) > 8 && unsupported("`bswap` of 128 bits is not supported")
    checked = match(r"^checked_([su])(add|sub|mul|div|rem)_int$", string(name))
    checked === nothing || return checked_arithmetic(w, checked[1], checked[2], operands, T)
    code = if name === :bitcast
        reinterpreted(w, only(operands), T)
    elseif name === :fptosi
        "($(integer_type(T; is_signed=true)))$(only(operands).code)"
    else
        haskey(TEMPLATES, name) || unsupported("Julia's intrinsic `$name` is not supported")
        filled(TEMPLATES[name], operands)
    end
    return Value(T === Bool ? "(($code) & 1)" : "(($(c_type(w.program, T)))($code))", T)
end

function filled(template, operands)
    replace(template, r"\b(S?[XYZ]|N)\b|#" => function (word)
        word == "#" && return operands[1].type === Float32 ? "f" : ""
        word == "N" && return string(8 * sizeof(operands[1].type))
        x = operands[findfirst(last(word), "XYZ")]
        startswith(word, "S") && return bits(x; is_signed=true)
        x.code
    end)
end

function reinterpreted(w, x, T)
    type = c_type(w.program, T)
    c_type(w.program, x.type) == type && return x.code
    return T <: AbstractFloat ? "__builtin_bit_cast($type, $(bits(x)))" : bits(x)
end

"Translates a division that throws, or an operation that returns whether it overflowed."
function checked_arithmetic(w, sign, operation, operands, T)
    is_signed = sign == "s"
    if operation in ("div", "rem")
        throw_unless(w, filled("Y != 0", operands))
        # The least integer is the only nonzero one that doubles to zero.
        overflows = "SY == -1 && X != 0 && ($(c_type(w.program, T)))(X + X) == 0"
        is_signed && operation == "div" && throw_unless(w, filled("!($overflows)", operands))
        code = filled(TEMPLATES[Symbol(sign, operation, "_int")], operands)
        return Value("(($(c_type(w.program, T)))($code))", T)
    end
    x, y = operands
    result = temporary(w, "0", x.type).code
    place = "($(integer_type(x.type; is_signed)) *)&$result"
    code = "__builtin_$(operation)_overflow($(bits(x; is_signed)), $(bits(y; is_signed)), $place)"
    return Value(aggregate(w.program, T, [result, temporary(w, code, Bool).code]), T)
end

"Translates a load or a store through a `Ptr`, which may be to memory of any type."
function access(w, name, pointer, arguments...)
    address = value(w, pointer)
    isconcretetype(address.type) || unstable("it uses a $(address.type)")
    E = eltype(address.type)
    if name === :atomic_pointerset
        # Base clears the pointers of a deleted element for the sake of the collector alone.
        E === Ptr{Cvoid} && known(w, arguments[1]) == Const(C_NULL) && return address
        unsupported("atomic stores are not supported")
    end
    isbitstype(E) || unsupported("a $(address.type) is not supported", "index an Array instead")
    type = c_type(w.program, E)
    place = "ADVANCE($type, $(address.code), $(operand(w, arguments[end-1], Int)) - 1)"
    if name === :pointerref
        loaded = temporary(w, "{}", E)
        emit(w, "memcpy(&$(loaded.code), $place, sizeof($type));")
        return loaded
    end
    stored = temporary(w, operand(w, arguments[1], E), E)
    emit(w, "memcpy($place, &$(stored.code), sizeof($type));")
    return address
end
