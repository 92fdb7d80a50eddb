"""What a submission may use. Seconds are those of `meter.Meter`, not of the clock."""

CALL_SECONDS = 3.0
# These two are multiples of the limit for one call, so that one setting moves them all.
LOADING_CALLS = 2
TASK_CALLS = 20
"""For a whole exercise, or a whole game."""
STARTING_SECONDS = 60.0
"""For Python and robochase to start, before any of the student's code."""
MEMORY_MB = 1000
WRITTEN_FILE_MB = 50
