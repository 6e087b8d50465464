# Tests of the Julia package. Each build takes seconds, so one function has many features.
using LinearAlgebra, Test, Xad

function differences(f, x)
    map(CartesianIndices(x)) do i
        above, below = copy(x), copy(x)
        above[i] += 1e-6
        below[i] -= 1e-6
        (f(above) - f(below)) / 2e-6
    end
end

mutable struct Particle
    position::Vector{Float64}
    steps::Int
end

const WEIGHTS = [3.0, -1.0]

function mixed(x)
    particle = Particle(copy(x), 0)
    history = Float64[]
    # Base would make this range from integers, and lose the derivatives of its ends.
    for t in range(x[1], x[2]; length=3)
        particle.position[particle.steps+=1] *= tanh(t)
        push!(history, maximum(particle.position))
    end
    total = 0  # This is an Int at first, and then a Float64.
    for (i, height) in enumerate(history)
        total += height^i
    end
    # The matrix is diagonal, and its zeros have derivatives too.
    return total + dot(WEIGHTS, [x[1] x[4]; x[4] x[2]] \ [1.0, 2.0])
end

scale = 2.0
factor() = 3

function faulty(x, case, kept)
    case == 1 && return x[3]
    case == 2 && return scale::Float64 * x[1]
    case == 3 && push!(kept, 1)
    case == 4 && x[1] === 1.5f0 && return x[1]
    case == 5 && return log(-x[1])
    x[1] *= factor()
    return x[1] * x[2]
end

@testset "Xad" begin
    x = [0.5, 2.0, 0.25, 0.0]
    value, slope = value_and_gradient(mixed, x)
    @test value ≈ mixed(x)
    @test slope ≈ differences(mixed, x) rtol = 1e-7

    x, kept = Float32[1.5, 2], [1]
    @test_throws BoundsError gradient(faulty, x, 1, kept)
    @test_throws r"julia_gradients.jl:\d+: it reads the global `scale`" gradient(faulty, x, 2, kept)
    @test_throws "an object that it did not make" gradient(faulty, x, 3, kept)
    @test_throws "compare with `==`" gradient(faulty, x, 4, kept)
    @test_throws DomainError gradient(faulty, x, 5, kept)
    @test_throws "with respect to a String" gradient(length, "text")
    GC.gc()
    @test gradient(faulty, x, 0, kept) == ([6, 4.5], nothing, nothing)
    @test x == [1.5, 2] && kept == [1]
end

factor() = 4
@test gradient(faulty, Float32[1.5, 2], 0, [1])[1] == [8, 6]
