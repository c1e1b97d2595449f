"""Tests in real browsers. This is a package so that one browser can serve them all."""
