"""Durak's lessons."""

from games.durak.course import bout_lessons, card_lessons
from games.durak.course.drills import DRILLS
from games.durak.course.misconceptions import MISCONCEPTIONS
from games.durak.game import Durak
from games.learning.lesson import Course

COURSE = Course(Durak.title, card_lessons.LESSONS + bout_lessons.LESSONS, DRILLS, MISCONCEPTIONS)
