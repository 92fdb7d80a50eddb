"""One submission's grade as Gradescope's results.json."""

import json

from robochase._teach.marking.verdict import Verdict


def results_json(verdict: Verdict) -> str:
    tests = [
        {
            "name": exercise,
            "score": verdict.marks[exercise],
            "max_score": verdict.points[exercise],
            "status": "failed" if failure else "passed",
            "output": str(failure or "Passed."),
        }
        for exercise, failure in verdict.results.items()
    ]
    # As "text", what a student wrote is never read as HTML.
    results = {"score": verdict.total, "test_output_format": "text", "tests": tests}
    return json.dumps(results, indent=2) + "\n"
