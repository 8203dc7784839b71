/* Linked after every program. */

/* These come first, so that the last of the program's globals have padding too. */
#define SPACER __attribute__((retain, used, aligned(1 << 16)))
SPACER static unsigned blocks;
SPACER char gridwit_after_data = 1;
SPACER const char gridwit_after_constants = 1;

void gridwit_check_clock(void); /* in program.js */

/* The compiler calls this in each basic block. */
void __sanitizer_cov_trace_pc(void) {
  if (++blocks % (1 << 12) == 0) gridwit_check_clock();
}

/* Programs run "pause" or "cls", which a shell on Linux does not find. */
int system(const char* command) { return command ? 127 << 8 : 1; }
