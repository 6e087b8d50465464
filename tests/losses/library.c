// A library that is built by the system's compiler, and so has no IR.
extern double density;
double stiffness, energy, program_weight(void);

double mass(void) { return 2 * density; }
double twice_weight(void) { return 2 * program_weight(); }
void update_energy(void) { energy = 4.5 * stiffness; }
double at_one(double (*f)(double)) { return f(1); }
double gravity(void) { return 9.81; }
void log_density(void) { (void)*(volatile double *)&density; }
