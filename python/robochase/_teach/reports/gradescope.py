"""One submission's grade as Gradescope's results.json."""

import json

from robochase._teach.reports.results import Student


def results_json(student: Student) -> str:
    tests = [
        {
            "name": answer.task.name,
            "score": round(answer.mark, 2),
            "max_score": round(answer.task.exercise.points, 2),
            "status": "failed" if answer.failure else "passed",
            "output": str(answer.failure or "Passed."),
        }
        for answer in student.answers
    ]
    # As "text", what a student wrote is never read as HTML.
    results = {"score": round(student.total, 2), "test_output_format": "text", "tests": tests}
    return json.dumps(results, indent=2) + "\n"
