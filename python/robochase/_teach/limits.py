"""What a submission may use. Seconds are the processor's, and those spent asleep."""

CALL_SECONDS = 3.0
# These two are multiples of the limit for one call, so that one setting moves them all.
LOADING_CALLS = 2
EXERCISE_CALLS = 20
CALL_STEPS = 1_000_000
"""A step is a turn of a loop, or a call. An endless loop reaches this long before its seconds."""
STEPS_FOR_EACH_OF_THE_MODELS = 100
STARTING_SECONDS = 60.0
"""For Python and robochase to start, before any of the student's code."""
MEMORY_MB = 500
WRITTEN_FILE_MB = 50
FILE_MB = 50  # A notebook holds its pictures too.
CODE_MB = 1
