"""The protocol's reference pages, made from its structs."""
