"""What `robochase classroom --work` runs on the teacher's computer. No browser gets this code.

names        Which names are allowed, and which count as the same.
work_folder  The pupils' accounts and their work, on disk.
limits       How often a pupil may save, join or guess a code.
json_handler What every request in JSON has in common.
pupil_api    What a pupil's page asks for.
marker       Marking the work that has changed, in the background.
live_report  The term's report, made from those marks.
notices      What the teacher must be told of.
teacher_page The report and the codes, for the teacher alone.
"""
