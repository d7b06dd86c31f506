"""Reads, resolves and works each kind of file, gathering every fault. Writes nothing."""
