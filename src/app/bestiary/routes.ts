export const bestiaryRoutes = {};
