"""What runs beside a student's code. Start at `requests.py`."""
