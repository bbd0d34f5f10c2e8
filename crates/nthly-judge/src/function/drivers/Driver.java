/** Calls a solution that is a method, and prints its result as nthly would. */
class NthlyCall {
    static void run(Class<?> solution, String name, String mark) throws Throwable {
        java.io.Reader input = new java.io.InputStreamReader(System.in, "UTF-8");
        String line = new java.io.BufferedReader(input).readLine();
        java.util.List<?> values = (java.util.List<?>) parse(new java.util.StringTokenizer(line));
        for (java.lang.reflect.Method method : solution.getDeclaredMethods()) {
            java.lang.reflect.Type[] types = method.getGenericParameterTypes();
            if (!method.getName().equals(name) || types.length != values.size()) continue;
            Object[] arguments = new Object[types.length];
            for (int at = 0; at < types.length; at++) arguments[at] = as(types[at], values.get(at));
            java.lang.reflect.Constructor<?> constructor = solution.getDeclaredConstructor();
            constructor.setAccessible(true);
            method.setAccessible(true);
            try {
                Object result = method.invoke(constructor.newInstance(), arguments);
                System.out.write(write(result, new StringBuilder(mark)).toString().getBytes("UTF-8"));
            } catch (java.lang.reflect.InvocationTargetException thrown) {
                throw thrown.getCause();
            }
            System.out.flush();
            return;
        }
        throw new NoSuchMethodException(name + "/" + values.size());
    }

    /** A list, or else the text of a token. */
    static Object parse(java.util.StringTokenizer tokens) {
        String token = tokens.nextToken();
        if (token.charAt(0) != '[') return token.substring(token.charAt(0) == '"' ? 1 : 0);
        java.util.List<Object> items = new java.util.ArrayList<>();
        for (int left = Integer.parseInt(token.substring(1)); left > 0; left--) items.add(parse(tokens));
        return items;
    }

    static Object as(java.lang.reflect.Type type, Object value) {
        if (type == String.class) return value;
        if (type == char.class || type == Character.class) return ((String) value).charAt(0);
        if (type == int.class || type == Integer.class) return (int) Long.parseLong((String) value);
        if (type == long.class || type == Long.class) return Long.valueOf((String) value);
        if (type == double.class || type == Double.class) return Double.valueOf((String) value);
        if (type == boolean.class || type == Boolean.class) return !value.equals("0");
        if (type == java.math.BigInteger.class) return new java.math.BigInteger((String) value);
        java.util.List<?> items =
                value instanceof String ? java.util.Arrays.asList(((String) value).split("")) : (java.util.List<?>) value;
        if (type instanceof java.lang.reflect.ParameterizedType) {
            java.lang.reflect.Type inner = ((java.lang.reflect.ParameterizedType) type).getActualTypeArguments()[0];
            java.util.List<Object> list = new java.util.ArrayList<>();
            for (Object item : items) list.add(as(inner, item));
            return list;
        }
        Class<?> inner = ((Class<?>) type).getComponentType();
        Object array = java.lang.reflect.Array.newInstance(inner, items.size());
        for (int at = 0; at < items.size(); at++) java.lang.reflect.Array.set(array, at, as(inner, items.get(at)));
        return array;
    }

    static boolean isList(Object value) {
        return value instanceof java.util.Collection || value != null && value.getClass().isArray();
    }

    static StringBuilder write(Object value, StringBuilder text) {
        if (value instanceof char[]) return text.append((char[]) value);
        if (!isList(value)) return text.append(value == null ? "none" : value);
        Object array = value instanceof java.util.Collection ? ((java.util.Collection<?>) value).toArray() : value;
        for (int at = 0; at < java.lang.reflect.Array.getLength(array); at++) {
            Object item = java.lang.reflect.Array.get(array, at);
            if (at > 0) text.append(isList(item) ? '\n' : ' ');
            write(item, text);
        }
        return text;
    }
}
