"""Results as sentences and tables, made once for every output."""
