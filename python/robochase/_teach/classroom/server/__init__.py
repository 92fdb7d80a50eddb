"""What `robochase classroom --work` runs on the teacher's computer. No browser gets this code.

names        Which names are allowed, and which count as the same.
work_folder  The pupils' accounts and their work, on disk.
limits       How often a pupil may save, join or guess a code.
json_handler What every request in JSON has in common.
pupil_api    What a pupil's page asks for.
"""
