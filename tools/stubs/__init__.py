"""Generates types from the Rust. scripts/generate-stubs runs it."""

NOTICE = "Generated from the Rust by scripts/generate-stubs. Do not edit."
