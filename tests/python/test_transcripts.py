"""All the feedback on the bundled lessons, word for word."""

import sys

import pytest
from robochase._core import languages
from robochase._teach.catalogue import BUNDLED
from transcripts import path_of, transcript


@pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="it quotes Python 3.11's own errors")
@pytest.mark.parametrize("language", languages())
@pytest.mark.parametrize("lesson", BUNDLED)
def test_the_feedback_is_as_recorded(lesson, language):
    """If the change is meant, run tests/python/transcripts.py."""
    assert transcript(lesson, language) == path_of(lesson, language).read_text("utf-8")
