"""Adapters that write mission YAML from other sources."""
