// This view's states come ready-made from src/tracer/. Importing "kreide/objects" offers it to a type.

export {};
