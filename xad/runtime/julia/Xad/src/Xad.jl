"""
Gradients of Julia functions, compiled by xad.

`Translation` writes the function and all that it calls as C, from Julia's typed IR. `xad-cc`
differentiates that into a shared library, which is loaded and called on Julia's own arrays.
"""
module Xad

import Libdl, LinearAlgebra

export gradient, value_and_gradient, XadError

# The typed IR and the layout of an Array are private to Julia, and change between its releases.
v"1.12-" <= VERSION < v"1.13-" || error("Xad needs Julia 1.12, and this is Julia $VERSION")

"Says why xad cannot differentiate a function."
struct XadError <: Exception
    message::String
end

Base.showerror(io::IO, error::XadError) = print(io, "XadError: ", error.message)

include("overlays.jl")
include("linear_algebra.jl")
include("Translation.jl")
include("libraries.jl")

const Float = Union{Float32,Float64}

"Returns `x` with `change` applied to each number or array of floats, and `other` to the rest."
map_floats(change, other, x::Union{Float,Complex{<:Float}}) = change(x)
map_floats(change, other, x::Array{<:Union{Float,Complex{<:Float}}}) = change(x)
map_floats(change, other, x::Union{Integer,Array{<:Integer}}) = other(x)
map_floats(change, other, x::Union{Tuple,NamedTuple,Array{<:Array}}) =
    map(part -> map_floats(change, other, part), x)
map_floats(change, other, x) = throw(XadError("""
    cannot differentiate with respect to a $(typeof(x))
      help: pass floats, or Arrays and tuples of them, and let a closure capture anything else"""))

"Calls `f` with `arguments`. This is the function that is translated and differentiated."
function apply(f::Base.RefValue, arguments::Base.RefValue)
    value = f[](arguments[]...)
    value isa Real || throw(XadError("the function returns a $(typeof(value)), not a real number"))
    return Float64(value)
end

function differentiate(f::F, arguments::Tuple, wants_value::Bool) where {F}
    # With copies, `f` may overwrite its arguments, and no argument overlaps anything else.
    copies() = Ref(map_floats(copy, copy, arguments))
    callee = Base.RefValue{F}(f)
    primals = copies()
    shadows = Ref(map_floats(zero, zero, arguments))
    library = library_for(Tuple{typeof(apply),typeof(callee),typeof(primals)}, wants_value)
    value = Ref(0.0)
    status = @ccall $(library.entry)(callee::Any, primals::Any, shadows::Any, value::Ref{Float64})::Cint
    if status != 0
        stop = library.stops[status]
        # Compiled code builds no exceptions, so Julia runs `f` to throw the real one.
        stop.is_throw && apply(callee, copies())
        throw(XadError(stop.message))
    end
    gradients = map_floats(identity, Returns(nothing), shadows[])
    return value[], length(gradients) == 1 ? only(gradients) : gradients
end

"""
    gradient(f, x)
    gradient(f, x, y, ...)

Returns the gradient of the real number `f(x)`, in the shape of `x`. With several arguments, it
returns a tuple of gradients. An integer has `nothing` for its gradient.
"""
gradient(f::F, arguments::Vararg{Any,N}) where {F,N} = differentiate(f, arguments, false)[2]

"""
    value_and_gradient(f, x, ...)

Returns `f(x, ...)` as a `Float64`, and what `gradient` returns.
"""
value_and_gradient(f::F, arguments::Vararg{Any,N}) where {F,N} = differentiate(f, arguments, true)

# Julia compiles its own inference anew for another interpreter, which takes many seconds. One
# translation here keeps that code with the package.
if Base.generating_output()
    sample(x) = sum(exp.(x) .* sort(x; rev=true))
    signature = Tuple{typeof(apply),typeof(Ref(sample)),typeof(Ref(([1.0],)))}
    Translation.translate(signature)
end

end
