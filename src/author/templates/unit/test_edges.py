import unittest

from tin import left


class Edges(unittest.TestCase):
    def test_all_are_eaten(self):
        self.assertEqual(left(4, 4), 0)

    def test_there_are_too_few(self):
        self.assertEqual(left(1, 3), 0)
