"""One module for each network: its cached samples, batch type, losses and validation metric."""
