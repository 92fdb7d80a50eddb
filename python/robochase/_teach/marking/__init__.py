"""Cases in, marks and evidence out. Each kind of exercise has a file, with its own `Attempt`."""
