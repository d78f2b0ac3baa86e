"""Sending Web Push: the words, the encryption, and the requests to the push services."""
