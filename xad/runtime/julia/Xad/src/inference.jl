# Runs Julia's type inference and inlining with the overlays in place of Base's methods.

struct Interpreter <: Compiler.AbstractInterpreter
    world::UInt
    cache::Vector{Compiler.InferenceResult}
end

Interpreter() = Interpreter(Base.get_world_counter(), Compiler.InferenceResult[])

Compiler.InferenceParams(::Interpreter) = Compiler.InferenceParams()
# By default, Julia would share one untyped callee among all the functions that are passed to it.
Compiler.OptimizationParams(::Interpreter) = Compiler.OptimizationParams(; compilesig_invokes=false)
Compiler.get_inference_world(interpreter::Interpreter) = interpreter.world
Compiler.get_inference_cache(interpreter::Interpreter) = interpreter.cache
Compiler.cache_owner(::Interpreter) = :xad
Compiler.method_table(interpreter::Interpreter) =
    Compiler.OverlayMethodTable(interpreter.world, OVERLAYS)
