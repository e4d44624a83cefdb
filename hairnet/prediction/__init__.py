"""The hairstyle that faces like one face wear."""
