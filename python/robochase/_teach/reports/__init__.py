"""What is written about a verdict: feedback, HTML, CSV and gradebooks."""
