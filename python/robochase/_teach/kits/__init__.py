"""The pictures and the checks of the bundled lessons that a teacher's file cannot hold.

None of this is a model answer: it asks the engine, which is off where it would be one.
"""

from robochase._teach.kits import chase_mistakes, drawing, pictures, players, testing
from robochase._teach.kits.kit import Kit
from robochase._teach.lesson import Exercise, Lesson

KITS = {
    "toward": Kit(draw=pictures.draw_robots, boards=pictures.robot_boards),
    "move_robots": Kit(
        draw=pictures.draw_robots, boards=pictures.robot_boards, mistakes=chase_mistakes.MISTAKES
    ),
    "move_player": Kit(draw=pictures.draw_field, source=pictures.field_call),
    "draw": Kit(examine=drawing.examine),
    "check_toward": Kit(examine=testing.examine_toward),
    "check_move_robots": Kit(examine=testing.examine_move_robots),
    "bot": Kit(fault=players.fault_in_move, examine=players.examine_wins),
    "next_games": Kit(draw=pictures.draw_next_games),
    "shortest_win": Kit(fault=players.fault_in_win),
    "paint": Kit(draw=pictures.draw_painting),
    "overlaps": Kit(draw=pictures.draw_boxes),
    "reachable": Kit(draw=pictures.draw_map),
    "traps": Kit(draw=pictures.draw_map),
}


def kit_for(lesson: Lesson, exercise: Exercise) -> Kit:
    return KITS.get(exercise.name, Kit()) if lesson.is_bundled else Kit()
