"""The course: each lesson's boards and cards, alone or in a class, and a teacher's debrief."""
