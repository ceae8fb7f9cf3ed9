"""Fine-tunes language models on Ontostream's exports."""
