from examples.tic_tac_toe import best_move, empty_cells, has_won, main, score


def test_tic_tac_toe_is_a_draw(capsys):
    assert score(0, 0) == 0
    main()
    output = capsys.readouterr().out
    assert "a draw" in output
    assert "." not in output.split("\n\n")[-1]


def test_exactly_eight_sets_of_three_marks_win():
    assert sum(has_won(marks) for marks in range(512) if marks.bit_count() == 3) == 8


def test_only_the_centre_answers_a_corner():
    corner, centre = 1 << 0, 1 << 4
    assert [cell for cell in empty_cells(corner) if score(corner, cell) == 0] == [centre]
    assert best_move(0, corner) == centre
