"""Cache, worker pool, search index, offline lists and the output swap."""
