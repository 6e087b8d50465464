// RUN: xad-opt --allow-unregistered-dialect %s | filecheck %s

"other.region"() ({ "other.op"() {a = #other.attr<1>} : () -> () }) : () -> ()
// CHECK: "other.op"() {a = #other.attr<1>} : () -> ()
