/* xad-cc includes this before each source. clang would drop Enzyme's attributes, even in silence,
 * so a use of one of these names stops it. xad then translates the attributes and starts again. */
#pragma GCC poison enzyme enzyme_inactive enzyme_function_like enzyme_sparse_accumulate
#pragma GCC poison enzyme_shouldrecompute enzyme_notypeanalysis enzyme_elementwise_read
#pragma GCC poison enzyme_checkpoint enzyme_checkpointing_enable
#pragma GCC poison __enzyme_inactive__ __enzyme_function_like__
