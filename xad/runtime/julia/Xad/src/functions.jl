# Writes the body of one function: its blocks, its branches and its calls.

"The function whose body is being written."
mutable struct Writer
    const program::Program
    const callee::Callee
    const lines::Vector{String}
    "The blocks that some written branch leads to. The others are left out."
    const reached::Vector{Int}
    "The statements whose values are used. Inference gives up on the types of the others."
    const used::BitSet
    "The line of the user's code that the current statement comes from."
    location::Tuple{String,Int}
end

"Returns the function for `instance`, which is declared and queued the first time."
function callee(program, instance::MethodInstance, caller)
    get!(program.callees, instance) do
        ir, result = Compiler.typeinf_ircode(program.interpreter, instance, nothing)
        ir === nothing && unstable("Julia cannot infer the call of $(instance.def.name)")
        label = replace(string(instance.def.name), r"[^A-Za-z0-9]" => "_")
        added = Callee("julia$(length(program.callees))_$label", instance, ir, result, caller)
        push!(program.declarations, "$(c_signature(program, added));")
        push!(program.unwritten, added)
        added
    end
end

parameter_types(callee) = Compiler.widenconst.(callee.ir.argtypes[1:callee.instance.def.nargs])

function c_signature(program, callee)
    parameters = ["$(c_type(program, T)) a$n" for (n, T) in enumerate(parameter_types(callee))]
    return "static $(c_type(program, callee.result)) $(callee.name)($(join(parameters, ", ")))"
end

function write_function(program, callee)
    ir = callee.ir
    w = Writer(program, callee, String[], [1], used_statements(ir), callee.caller)
    returning = blocks_that_return(ir)
    variables = String[]
    # The list grows as branches are written.
    for block in w.reached
        push!(w.lines, "block$block:;")
        for index in ir.cfg.blocks[block].stmts
            type = c_type(program, type_of(w, SSAValue(index)))
            push!(variables, "$type v$index;")
            ir.stmts[index][:stmt] isa PhiNode && push!(variables, "$type incoming$index;")
        end
        write_block(w, block, block in returning)
    end
    header = "$(line_directive(callee.caller))\n$(c_signature(program, callee)) {"
    push!(program.definitions, join([header; variables; w.lines; "}"], "\n"))
end

function used_statements(ir)
    used = BitSet()
    for statement in ir.stmts.stmt
        Compiler.scan_ssa_use!(push!, used, statement)
    end
    return used
end

"Returns the blocks from which a `return` can be reached. Every other ends in an exception."
function blocks_that_return(ir)
    is_return(statement) = statement isa ReturnNode && isdefined(statement, :val)
    blocks = findall(block -> is_return(ir.stmts[last(block.stmts)][:stmt]), ir.cfg.blocks)
    found = BitSet(blocks)
    for block in blocks, predecessor in ir.cfg.blocks[block].preds
        if !(predecessor in found) && predecessor != 0
            push!(found, predecessor)
            push!(blocks, predecessor)
        end
    end
    return found
end

function write_block(w, block, returns)
    statements = w.callee.ir.cfg.blocks[block].stmts
    if !returns
        locate(w, last(statements))
        return emit(w, throw_stop(w))
    end
    or_stop(w) do
        for index in statements
            locate(w, index)
            write_statement(w, block, index)
        end
        is_ended = w.callee.ir.stmts[last(statements)][:stmt] isa Union{GotoNode,ReturnNode}
        is_ended || write_jump(w, block, block + 1)
    end
end

function write_statement(w, block, index)
    statement = w.callee.ir.stmts[index][:stmt]
    T = type_of(w, SSAValue(index))
    if statement isa GotoNode
        write_jump(w, block, statement.label)
    elseif statement isa GotoIfNot
        emit(w, "if (!$(operand(w, statement.cond, Bool))) {")
        or_stop(() -> write_jump(w, block, statement.dest), w)
        emit(w, "}")
    elseif statement isa ReturnNode
        emit(w, "return $(operand(w, statement.val, w.callee.result));")
    elseif statement isa PhiNode
        emit(w, "v$index = incoming$index;")
    elseif statement isa Union{Core.EnterNode,Core.UpsilonNode,Core.PhiCNode}
        unsupported("`try` is not supported", "test for the problem instead of catching it")
    elseif statement isa PiNode
        emit(w, "v$index = $(operand(w, statement.val, T));")
    elseif statement isa Expr
        result = expression(w, statement, T)
        if result !== nothing && index in w.used
            emit(w, "v$index = $(converted(w.program, result, T));")
        end
    elseif statement !== nothing && known(w, SSAValue(index)) === nothing
        emit(w, "v$index = $(operand(w, statement, T));")
    end
end

"Writes a jump, and the values that it gives to the phi nodes of its target."
function write_jump(w, from, to)
    for index in w.callee.ir.cfg.blocks[to].stmts
        phi = w.callee.ir.stmts[index][:stmt]
        phi isa PhiNode || continue
        edge = findfirst(==(from), phi.edges)
        if edge !== nothing && isassigned(phi.values, edge)
            emit(w, "incoming$index = $(operand(w, phi.values[edge], type_of(w, SSAValue(index))));")
        end
    end
    to in w.reached || push!(w.reached, to)
    emit(w, "goto block$to;")
end

const WITHOUT_EFFECT = (:meta, :loopinfo, :inbounds, :aliasscope, :popaliasscope,
    :code_coverage_effect, :gc_preserve_begin, :gc_preserve_end)

"Writes the effects of `expr`, whose type is `T`, and returns its value or `nothing`."
function expression(w, expr::Expr, T)
    head, arguments = expr.head, expr.args
    head in WITHOUT_EFFECT && return nothing
    head === :call && return call(w, arguments[1], arguments[2:end], T)
    head === :invoke && return static_call(w, arguments[1], arguments[2:end])
    head === :new && return construct(w, T, arguments[2:end])
    head === :foreigncall && return foreign_call(w, T, arguments...)
    # Where @inbounds removes a check, inlining has already put `false`.
    head === :boundscheck && return Value(arguments == [false] ? "0" : "1", Bool)
    head === :throw_undef_if_not && return throw_unless(w, operand(w, arguments[2], Bool))
    head === :static_parameter && T <: Type && return nothing
    unsupported("Julia's `$head` expression is not supported")
end

function call(w, f, arguments, T)
    target = known(w, f)
    target === nothing && unstable("it calls a function that is chosen at run time")
    target.val isa Core.IntrinsicFunction && return intrinsic(w, nameof(target.val), arguments, T)
    target.val isa Core.Builtin && return builtin(w, Val(nameof(target.val)), T, arguments...)
    types = join([type_of(w, argument) for argument in arguments], ", ")
    unstable("the method of $(target.val)($types) is chosen at run time")
end

function static_call(w, target, arguments)
    instance = target isa MethodInstance ? target : Compiler.get_ci_mi(target)
    if instance.def === only(methods(refuse))
        unsupported(known_value(w, arguments[2]), known_value(w, arguments[3]))
    end
    called = callee(w.program, instance, w.location)
    types = parameter_types(called)
    fixed = instance.def.isva ? length(types) - 1 : length(types)
    passed = [operand(w, arguments[n], types[n]) for n in 1:fixed]
    instance.def.isva && push!(passed, construct(w, types[end], arguments[fixed+1:end]).code)
    return temporary(w, "$(called.name)($(join(passed, ", ")))", called.result)
end

"Returns a new object of type `T`, whose first fields are `arguments`."
function construct(w, T, arguments)
    (is_opaque(T) || T isa Union) && unstable("it makes a $T")
    parts = [operand(w, x, fieldtype(T, n)) for (n, x) in enumerate(arguments)]
    fields = aggregate(w.program, T, parts)
    is_boxed(T) || return Value(fields, T)
    type = c_struct(w.program, T)
    object = temporary(w, "allocate(sizeof($type))", T)
    emit(w, "*($type *)$(object.code) = $fields;")
    return object
end

"Writes a `ccall`. Only libraries whose effects xad knows may be called."
function foreign_call(w, T, target, result, types, _, _, arguments...)
    name, library = string.(foreign_name(w, target))
    if name == "jl_value_ptr" && T <: Ptr && is_boxed(type_of(w, arguments[1]))
        return Value("(char *)$(value(w, arguments[1]).code)", T)
    end
    is_blas = startswith(library, "libblastrampoline")
    is_c = name in ("memcmp", "memcpy", "memmove", "memset")
    is_blas || is_c || library == BUILTIN || unsupported("it calls the C function $name")
    passed = [value(w, arguments[n]) for n in 1:length(types)]
    if is_blas
        push!(w.program.libraries, library)
        parameters = join([c_type(w.program, x.type) for x in passed], ", ")
        returned = result === Nothing ? "void" : c_type(w.program, result)
        push!(w.program.declarations, "$returned $name($parameters);")
    end
    code = "$name($(join([x.code for x in passed], ", ")))"
    return result === Nothing ? emit(w, "$code;") : temporary(w, code, result)
end

"Returns the name and the library of the function that a `ccall` names."
function foreign_name(w, target)
    parts = target isa Expr ? [known(w, part) for part in target.args[2:end]] : [known(w, target)]
    nothing in parts && unsupported("it calls a C function that is chosen at run time")
    named = parts[1].val
    return named isa Tuple ? named : (named, length(parts) == 1 ? "" : parts[2].val)
end

# Operands

type_of(w, x) = Compiler.widenconst(Compiler.argextype(x, w.callee.ir))

"Returns the `Const` that inference found for the operand `x`, or `nothing`."
function known(w, x)
    lattice = Compiler.argextype(x, w.callee.ir)
    lattice isa Const && return lattice
    T = Compiler.widenconst(lattice)
    Compiler.isconstType(T) && return Const(T.parameters[1])
    return Base.issingletontype(T) ? Const(T.instance) : nothing
end

"Returns the C expression for the operand `x`, as a value of type `T`."
function operand(w, x, T)
    found = known(w, x)
    found === nothing || return literal(w.program, found.val, T)
    x isa GlobalRef && global_variable(x.name)
    name = x isa Argument ? "a$(x.n)" : "v$(x.id)"
    return converted(w.program, Value(name, type_of(w, x)), T)
end

value(w, x) = Value(operand(w, x, type_of(w, x)), type_of(w, x))

function global_variable(name)
    name in (:stdout, :stderr) && unsupported("printing is not supported", "print outside the function")
    unsupported("it reads the global `$name`, which is not a constant",
        "declare it const, or capture a local variable, as in `let $name = $name; x -> ... end`")
end

"Evaluates `code` now, and returns a variable that holds its value."
function temporary(w, code, T)
    name = "t$(length(w.lines))"
    emit(w, "$(c_type(w.program, T)) $name = $code;")
    return Value(name, T)
end

# Lines and stops

line_directive((file, line)) = "#line $(max(line, 1)) \"$(escape_string(file))\""

function emit(w, code)
    push!(w.lines, "$(line_directive(w.location))\n$code")
    return nothing
end

"Returns whether `file` is of Base, the standard library or this package."
function is_library_file(file)
    isabspath(file) && return occursin("/julia/stdlib/", file) || startswith(file, @__DIR__)
    return endswith(file, ".jl") && !isfile(file)
end

"Sets the location to the innermost line of the user's that statement `index` was inlined from."
function locate(w, index)
    frames = Base.IRShow.buildLineInfoNode(w.callee.ir.debuginfo, w.callee.instance, index)
    isempty(frames) && return
    own = findlast(frame -> !is_library_file(string(frame.file)), frames)
    w.location = own === nothing ? w.callee.caller : (string(frames[own].file), frames[own].line)
end

"Returns the C statement that stops with `problem` at the current location."
function stop(w, problem, help; is_throw=false)
    file, line = w.location
    added = Stop("$file:$line: $problem\n  help: $help", is_throw)
    number = findfirst(other -> other.message == added.message, w.program.stops)
    return "stop($(number === nothing ? length(push!(w.program.stops, added)) : number));"
end

throw_stop(w) = stop(w, "the function threw an exception, but not when it was called again",
    "do not let it depend on what an earlier call has changed"; is_throw=true)

throw_unless(w, condition) = emit(w, "if (!($condition)) $(throw_stop(w))")

"Calls `write`, and writes a stop at the point where that meets something unsupported."
function or_stop(write, w)
    try
        write()
    catch error
        error isa Unsupported || rethrow()
        emit(w, stop(w, error.problem, error.help))
    end
end
