# `julia models.jl` writes the LLVM IR of these functions beside this file.
using InteractiveUtils

damped(p::NTuple{3,Float64}, t::Float64) = p[1] * exp(-p[2] * t) * sin(p[3] * t) + sqrt(t)^p[2]

function bending(y::Ptr{Float64}, n::Int)
    energy = 0.0
    for i in 2:n
        energy += atan(unsafe_load(y, i) - unsafe_load(y, i - 1))^2
    end
    energy
end

for (f, types) in (damped => (NTuple{3,Float64}, Float64), bending => (Ptr{Float64}, Int))
    open(joinpath(@__DIR__, "$f.ll"), "w") do file
        code_llvm(file, f, types; dump_module=true, debuginfo=:none)
    end
end
