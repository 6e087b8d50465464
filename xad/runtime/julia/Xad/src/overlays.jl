# Methods that take the place of Base's in differentiated code.
#
# Base computes its elementary functions from the bits of a float, which have no derivative. The
# methods here call C's functions instead, for which xad has rules. Each method gives the value that
# Base's does, but for rounding, so Julia may still use Base's to fold constants.

using Base.Experimental: @MethodTable, @consistent_overlay

@MethodTable OVERLAYS

"Stops differentiated code with an error. The translator knows this function, and does not enter it."
@noinline refuse(problem::String, help::String) = Base.donotdelete(problem, help)

"The library that a `ccall` names for a function of C's compiler, or of runtime.h."
const BUILTIN = "builtin"

"Returns the expression that calls C's function `name`, which returns a `T`."
function c_call(name::Symbol, T::Type, arguments::Pair...)
    symbol = QuoteNode(Symbol(:__builtin_, name, T == Float32 ? "f" : ""))
    return :(ccall(($symbol, BUILTIN), $T, ($(last.(arguments)...),), $(first.(arguments)...)))
end

"For each function of one float, the test of whether Base throws a DomainError."
const ELEMENTARY = [
    (:atan, :asinh, :cbrt, :cosh, :exp, :exp10, :exp2, :expm1, :sinh, :tanh) => false,
    (:cos, :sin, :tan) => :(isinf(x)),
    (:log, :log10, :log2) => :(x < 0),
    (:log1p,) => :(x < -1),
    (:acos, :asin, :atanh) => :(abs(x) > 1),
    (:acosh,) => :(x < 1),
]

for T in (Float32, Float64)
    for (names, is_outside) in ELEMENTARY, name in names
        @eval @consistent_overlay OVERLAYS function Base.$name(x::$T)
            $is_outside && throw(DomainError(x))
            return $(c_call(name, T, :x => T))
        end
    end
    for name in (:exp, :exp10, :exp2)
        @eval @consistent_overlay OVERLAYS Base.FastMath.$(Symbol(name, :_fast))(x::$T) = $name(x)
    end
    for (name, c_name) in (:atan => :atan2, :hypot => :hypot, :rem => :fmod)
        @eval @consistent_overlay OVERLAYS Base.$name(x::$T, y::$T) = $(c_call(c_name, T, :x => T, :y => T))
    end
    @eval begin
        @consistent_overlay OVERLAYS function Base.:^(x::$T, y::$T)
            x < 0 && abs(y - trunc(y)) > 0 && throw(DomainError(x))
            return $(c_call(:pow, T, :x => T, :y => T))
        end
        @consistent_overlay OVERLAYS function Base.:^(x::$T, n::Base.BitInteger)
            # Repeated multiplication is fast, but its error grows with the exponent.
            -16 <= n <= 16 && return $(c_call(:powi, T, :x => T, :n => Cint))
            return $T($(c_call(:pow, Float64, :x => Float64, :n => Float64)))
        end
        @consistent_overlay OVERLAYS Base.FastMath.pow_fast(x::$T, n::Int32) = x^n
        @consistent_overlay OVERLAYS Base.ldexp(x::$T, n::Base.BitInteger) =
            $(c_call(:ldexp, T, :x => T, :(clamp(n, Cint)) => Cint))
        @consistent_overlay OVERLAYS Base.sincos(x::$T) = (sin(x), cos(x))
    end
end

# Base copies bytes, or calls Julia's runtime. A loop shows xad the type of what is copied.
@consistent_overlay OVERLAYS function Base.unsafe_copyto!(to::MemoryRef{T}, from::MemoryRef{T}, n) where {T}
    n == 0 && return to
    @boundscheck memoryref(to, n), memoryref(from, n)
    if to.mem === from.mem && Base.memoryrefoffset(to) > Base.memoryrefoffset(from)
        foreach(i -> copy_element(to, from, i), n:-1:1)
    else
        foreach(i -> copy_element(to, from, i), 1:n)
    end
    return to
end

@inline function copy_element(to::MemoryRef, from::MemoryRef, i::Integer)
    source = Core.memoryrefnew(from, Int(i), false)
    target = Core.memoryrefnew(to, Int(i), false)
    if Core.memoryref_isassigned(source, :not_atomic, false)
        element = Core.memoryrefget(source, :not_atomic, false)
        Core.memoryrefset!(target, element, :not_atomic, false)
    else
        Base._unsetindex!(target)
    end
end

# Every algorithm of Base's sorts floats as integers. Any stable algorithm gives the same order.
@consistent_overlay OVERLAYS Base.Sort._sort!(
    v::AbstractVector, ::Base.Sort.IEEEFloatOptimization, order::Base.Ordering, options,
) = Base.Sort._sort!(v, MergeSort, order, options)

# Base's default would ask Julia's runtime for the array's identity.
@consistent_overlay OVERLAYS Base.dataids(bits::BitArray) = Base.dataids(bits.chunks)

# Base makes a range of floats from integers where it can, as it does 0:0.1:1 from 1 and 10. So it
# is given constants here, and their derivatives are put back as terms whose values are zero.

inactive(x::T) where {T<:AbstractFloat} = T(ccall((:inactive, BUILTIN), Float64, (Float64,), x))
inactive(n::Integer) = n

shifted(x::Float64, by) = x + by
shifted(x::Base.TwicePrecision, by) = Base.TwicePrecision(x.hi, x.lo + by)

"For each function of `a`, `b` and `n` that makes a range, the derivatives of its start and step."
const RANGES = [
    :(:) => :(da, db),
    :range_start_step_length => :(da, db),
    :range_step_stop_length => :(db - (n - 1) * da, da),
    :range_start_stop_length => :(da, (db - da) / max(n - 1, 1)),
]

for T in (Float32, Float64), (name, derivatives) in RANGES
    N = name == :(:) ? T : Int
    original = which(getglobal(Base, name), (T, T, N))
    @eval @consistent_overlay OVERLAYS function Base.$name(a::$T, b::$T, n::$N)
        range = invoke(Base.$name, $original, inactive(a), inactive(b), inactive(n))
        da, db = a - inactive(a), b - inactive(b)
        start, step = $derivatives
        reference = shifted(range.ref, start + (range.offset - 1) * step)
        return typeof(range)(reference, shifted(range.step, step), range.len, range.offset)
    end
end
