"""Model configs, the registry, inference back ends and torch architectures."""
