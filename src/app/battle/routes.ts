export const battleRoutes = {};
