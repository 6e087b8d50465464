// Launches in a row, with shared memory, barriers, shuffles, a loop with no bound and a float from
// the host. The gradient, the tangent and finite differences must agree.

func.func @wave(%x: f64, %steps: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %y = scf.for %k = %c0 to %steps step %c1 iter_args(%v = %x) -> f64 {
    %next = math.sin %v : f64
    scf.yield %next : f64
  }
  return %y : f64
}

func.func @model(%x: memref<?xf64>, %scale: f64, %steps: index) -> f64 {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %c2 = arith.constant 2 : index
  %c7 = arith.constant 7 : index
  %c8 = arith.constant 8 : index
  %zero = arith.constant 0.0 : f64
  %y = memref.alloc() : memref<16xf64>
  %total = memref.alloca() : memref<f64>
  memref.store %zero, %total[] : memref<f64>
  gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
             threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1)
             workgroup(%tile : memref<8xf64, #gpu.address_space<workgroup>>) {
    %first = arith.muli %bx, %sx : index
    %i = arith.addi %first, %tx : index
    %own = memref.load %x[%i] : memref<?xf64>
    %scaled = arith.mulf %own, %scale : f64
    memref.store %scaled, %tile[%tx] : memref<8xf64, #gpu.address_space<workgroup>>
    gpu.barrier
    %across = arith.subi %c7, %tx : index
    %other = memref.load %tile[%across] : memref<8xf64, #gpu.address_space<workgroup>>
    %common = memref.load %x[%c0] : memref<?xf64>
    %waved = func.call @wave(%other, %steps) : (f64, index) -> f64
    %product = arith.mulf %waved, %common : f64
    memref.store %product, %y[%i] : memref<16xf64>
    gpu.terminator
  }
  scf.for %round = %c0 to %c2 step %c1 {
    gpu.launch blocks(%bx, %by, %bz) in (%gx = %c2, %gy = %c1, %gz = %c1)
               threads(%tx, %ty, %tz) in (%sx = %c8, %sy = %c1, %sz = %c1) {
      %i = gpu.global_id x
      %one = arith.constant 1 : i32
      %width = arith.constant 8 : i32
      %v = memref.load %y[%i] : memref<16xf64>
      %below, %is_there = gpu.shuffle down %v, %one, %width : f64
      %next = arith.select %is_there, %below, %scale : f64
      %second, %always = gpu.shuffle idx %v, %one, %width : f64
      %short = func.call @wave(%second, %c8) : (f64, index) -> f64
      %w = math.fma %v, %next, %short : f64
      memref.store %w, %y[%i] : memref<16xf64>
      %old = memref.atomic_rmw addf %w, %total[] : (f64, memref<f64>) -> f64
      gpu.terminator
    }
  }
  %sum = memref.load %total[] : memref<f64>
  memref.dealloc %y : memref<16xf64>
  %square = arith.mulf %sum, %sum : f64
  return %square : f64
}

// Sets x[i] to base * cos(i) + step * sin(i).
func.func @fill(%x: memref<?xf64>, %base: f64, %step: f64) {
  affine.for %i = 0 to 16 {
    %n = arith.index_cast %i : index to i64
    %t = arith.sitofp %n : i64 to f64
    %cos = math.cos %t : f64
    %sin = math.sin %t : f64
    %start = arith.mulf %base, %cos : f64
    %value = math.fma %step, %sin, %start : f64
    memref.store %value, %x[%i] : memref<?xf64>
  }
  return
}

func.func @require_near(%got: f64, %want: f64, %tolerance: f64) {
  %gap = arith.subf %got, %want : f64
  %relative = arith.divf %gap, %want : f64
  %error = math.absf %relative : f64
  %is_near = arith.cmpf olt, %error, %tolerance : f64
  cf.assert %is_near, "a derivative is wrong"
  return
}

func.func @main() -> i32 {
  %steps = arith.constant 3 : index
  %n = arith.constant 16 : index
  %zero = arith.constant 0.0 : f64
  %one = arith.constant 1.0 : f64
  %scale = arith.constant 0.7 : f64
  %x = memref.alloc(%n) : memref<?xf64>
  %v = memref.alloc(%n) : memref<?xf64>
  %dx = memref.alloc(%n) : memref<?xf64>
  func.call @fill(%x, %one, %zero) : (memref<?xf64>, f64, f64) -> ()
  func.call @fill(%v, %zero, %one) : (memref<?xf64>, f64, f64) -> ()
  func.call @fill(%dx, %zero, %zero) : (memref<?xf64>, f64, f64) -> ()
  %value, %dscale = ad.autodiff @model(%x, %dx, %scale, %steps, %one) args [dup, active, const] results [active]
      : (memref<?xf64>, memref<?xf64>, f64, index, f64) -> (f64, f64)
  %tangent = ad.fwddiff @model(%x, %v, %scale, %one, %steps) args [dup, dup, const] results [dupnoneed]
      : (memref<?xf64>, memref<?xf64>, f64, f64, index) -> f64
  %slope = affine.for %i = 0 to 16 iter_args(%sum = %dscale) -> f64 {
    %a = memref.load %dx[%i] : memref<?xf64>
    %b = memref.load %v[%i] : memref<?xf64>
    %next = math.fma %a, %b, %sum : f64
    affine.yield %next : f64
  }
  %plain = func.call @model(%x, %scale, %steps) : (memref<?xf64>, f64, index) -> f64
  %h = arith.constant 1.0e-7 : f64
  %moved = arith.addf %scale, %h : f64
  func.call @fill(%x, %one, %h) : (memref<?xf64>, f64, f64) -> ()
  %above = func.call @model(%x, %moved, %steps) : (memref<?xf64>, f64, index) -> f64
  %rise = arith.subf %above, %plain : f64
  %estimate = arith.divf %rise, %h : f64
  %close = arith.constant 1.0e-11 : f64
  %loose = arith.constant 1.0e-5 : f64
  func.call @require_near(%value, %plain, %close) : (f64, f64, f64) -> ()
  func.call @require_near(%slope, %tangent, %close) : (f64, f64, f64) -> ()
  func.call @require_near(%slope, %estimate, %loose) : (f64, f64, f64) -> ()
  %success = arith.constant 0 : i32
  return %success : i32
}
