# Methods that take the place of LinearAlgebra's in differentiated code.

# LinearAlgebra marks symmetric matrices by the case of a letter, and Base asks a library for that.
function is_among(c::Char, first::Char, last::Char)
    c <= '\x7f' || refuse("it asks for the case of a letter that is not ASCII", "use ASCII")
    return first <= c <= last
end

@consistent_overlay OVERLAYS Base.isuppercase(c::Char) = is_among(c, 'A', 'Z')
@consistent_overlay OVERLAYS Base.islowercase(c::Char) = is_among(c, 'a', 'z')
@consistent_overlay OVERLAYS Base.uppercase(c::Char) =
    islowercase(c) ? reinterpret(Char, reinterpret(UInt32, c) - 0x20000000) : c

# LinearAlgebra takes short cuts for a matrix that happens to be triangular, and so would give no
# derivative to its zeros. The commonest functions do without them here, and the rest stop.

const Strided = StridedMatrix{<:LinearAlgebra.BlasReal}
const Dense = Union{Strided,LinearAlgebra.AdjOrTrans{<:Any,<:Strided}}

@consistent_overlay OVERLAYS function Base.:\(A::Dense, B::StridedVecOrMat)
    size(A, 1) == size(A, 2) || refuse("`\\` needs a square matrix", "solve (A'A) \\ (A'b)")
    return LinearAlgebra.lu(A) \ B
end

@consistent_overlay OVERLAYS Base.inv(A::Strided) = LinearAlgebra.inv!(LinearAlgebra.lu(A))

for name in (:det, :logabsdet)
    @eval @consistent_overlay OVERLAYS LinearAlgebra.$name(A::Dense) =
        LinearAlgebra.$name(LinearAlgebra.lu(A; check=false))
end

"Returns whether the nonzeros of `A` are all on the diagonals from `lower` to `upper`."
function is_banded(A, lower, upper)
    has_zeros = false
    for j in axes(A, 2), i in axes(A, 1)
        lower <= j - i <= upper && continue
        iszero(A[i, j]) || return false
        has_zeros = true
    end
    has_zeros && refuse("it takes a short cut for a matrix that happens to be triangular or diagonal",
        "factorise the matrix with lu, cholesky or eigen, or wrap it, as in Diagonal(A)")
    return true
end

@consistent_overlay OVERLAYS LinearAlgebra._isbanded_impl(A::Dense, lower, upper) =
    is_banded(A, lower, upper)
@consistent_overlay OVERLAYS LinearAlgebra.isdiag(A::LinearAlgebra.HermOrSym{<:Any,<:Strided}) =
    is_banded(A, 0, 0)

# xad has a rule for `syevd`, and none for `syevr`.
@consistent_overlay OVERLAYS LinearAlgebra.default_eigen_alg(A) = LinearAlgebra.DivideAndConquer()

# The unrolled products of small matrices would be most of the code to differentiate.
@consistent_overlay OVERLAYS LinearAlgebra.matmul2x2or3x3_nonzeroalpha!(C, tA, tB, A, B, α, β) = false

# This would read only one triangle of a `C` that happens to be symmetric.
@consistent_overlay OVERLAYS function LinearAlgebra.syrk_wrapper!(
    C::Strided, tA::AbstractChar, A::StridedVecOrMat, α::Number, β::Number,
)
    return LinearAlgebra.gemm_wrapper!(C, tA, uppercase(tA) == 'T' ? 'N' : 'T', A, A, α, β)
end
