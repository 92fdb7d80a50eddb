"""Running a student's code in a confined process, which is watched and ended from outside."""
