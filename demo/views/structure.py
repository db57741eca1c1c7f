"""The Structure template panel."""

from demo.desk import Desk
from demo.views.board import board, heading, notice
from sqlsketch.prediction import Prediction


def structure_panel(desk: Desk, prediction: Prediction) -> None:
    is_sketch = prediction.choices[0].role == "template"
    choices = {choice.id: choice for choice in prediction.choices}
    shapes = [each for each in prediction.choices if each.role in ("template", "rule")]
    heading("Structure template", "SemQL tree" if shapes and not is_sketch else "")
    if not shapes:  # a baseline
        notice(f"{prediction.structure.text}.")
        return
    in_doubt = min(shapes, key=lambda choice: choice.taken.probability)
    focus = next((each for each in shapes if each.id == desk.selected), None)
    board(
        "structure",
        desk.act,
        root=prediction.structure,
        choices=choices,
        is_sketch=is_sketch,
        focus=focus or (shapes[0] if is_sketch else in_doubt),
        selected=desk.selected,
    )
