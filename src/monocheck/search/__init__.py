"""The fuzzer: a scheduler draws batches from stages, and the corpus keeps what matters."""
