"""The only place where a student's code runs. It answers requests.

client.py   Sends requests about one student's file, and keeps the time.
subject.py  One function or step of that file, which can be run on cases.
process/    Runs the code in a confined process. A notebook and the classroom do without it.
runner/     What runs beside the student's code, and carries out the requests.
edits/      The small edits that the runner can try on that code.
"""
