// The source of format_1.o, an x86-64 object in version 1 of the format for carried IR.
// Never rebuild that object: it stands for those that users have kept.
double cube(double x) { return x * x * x; }
