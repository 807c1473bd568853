// Reads JSON.

#pragma once

#include "shapes.hpp"

#include <cstdint>
#include <locale>
#include <sstream>
#include <stdexcept>
#include <vector>

namespace spritepeg {

/// A damaged file, or a name that the atlas lacks.
struct Error : std::runtime_error {
    using std::runtime_error::runtime_error;
};

namespace detail {

/// A value of the file, which says where it is if it is not what was expected.
struct Json {
    enum Type { Null, Boolean, Number, Text, List, Object };

    Type type = Null;
    int line = 1;
    double value = 0;
    std::string key, string;
    std::vector<Json> children;

    const Json &require(bool isRight) const
    {
        if (!isRight)
            throw Error("The play JSON is damaged on line " + std::to_string(line) + '.');
        return *this;
    }
    const Json *find(std::string_view name) const
    {
        const auto found = std::find_if(children.begin(), children.end(),
                                        [&](const Json &each) { return each.key == name; });
        return found == children.end() ? nullptr : &*found;
    }
    const Json &operator[](std::string_view name) const
    {
        const Json *found = find(name);
        require(found != nullptr);
        return *found;
    }
    const std::vector<Json> &items(std::size_t least = 0) const
    {
        return require(type >= List && children.size() >= least).children;
    }
    bool flag() const { return require(type == Boolean).value != 0; }
    double number() const { return require(type == Number).value; }
    std::int64_t whole(double least, double most = 9e15) const
    {
        return std::int64_t(
            require(number() >= least && value <= most && value == std::floor(value)).value);
    }
    const std::string &text() const { return require(type == Text).string; }
    std::string textOrEmpty() const { return type == Null ? std::string() : text(); }
    Vec pair() const { return {items(2)[0].number(), items(2)[1].number()}; }
    bool isLeft() const { return require(text() == "left" || string == "right").string == "left"; }
    Properties properties() const
    {
        Properties all;
        for (const Json &each : (*this)["properties"].items())
            all[each.key] = each.text();
        return all;
    }
};

class JsonReader
{
public:
    explicit JsonReader(std::string_view text) : m_rest(text)
    {
        m_numbers.imbue(std::locale::classic());
    }

    Json read()
    {
        take("\xef\xbb\xbf");
        Json root = readValue(0);
        skipSpace();
        require(m_rest.empty());
        return root;
    }

private:
    void require(bool isRight) const { Json{Json::Null, m_line, 0, {}, {}, {}}.require(isRight); }

    std::string_view cut(std::size_t count)
    {
        const std::string_view part = m_rest.substr(0, count);
        m_rest.remove_prefix(part.size());
        return part;
    }
    bool take(std::string_view word)
    {
        return m_rest.substr(0, word.size()) == word && !cut(word.size()).empty();
    }
    void skipSpace()
    {
        for (const char c : cut(m_rest.find_first_not_of(" \t\r\n")))
            m_line += c == '\n';
    }
    bool takeMark(std::string_view mark)
    {
        skipSpace();
        return take(mark);
    }

    unsigned long readHex()
    {
        const std::string digits(cut(4));
        require(digits.size() == 4 &&
                digits.find_first_not_of("0123456789abcdefABCDEF") == std::string::npos);
        return std::stoul(digits, nullptr, 16);
    }

    std::string readEscape()
    {
        if (!take("u")) {
            const std::size_t index =
                m_rest.empty() ? std::string::npos : std::string_view("bfnrt\"\\/").find(cut(1));
            require(index != std::string::npos);
            return {"\b\f\n\r\t\"\\/"[index]};
        }
        unsigned long code = readHex(), room = 0x40;
        if (code >> 10 == 0x36 && take("\\u"))
            code = 0x10000 + ((code & 0x3ff) << 10) + (readHex() & 0x3ff);
        if (code < 0x80)
            return {char(code)};
        std::string bytes;
        for (; code >= room; code >>= 6, room >>= 1)
            bytes.insert(bytes.begin(), char(0x80 + code % 0x40));
        return char(0x100 - 2 * room + code) + bytes;
    }

    std::string readString()
    {
        std::string text(cut(m_rest.find_first_of("\"\\")));
        while (take("\\")) {
            text += readEscape();
            text += cut(m_rest.find_first_of("\"\\"));
        }
        require(take("\""));
        return text;
    }

    void readChildren(Json &parent, std::string_view closer, int depth)
    {
        require(depth < 64);
        if (takeMark(closer))
            return;
        do {
            std::string key;
            if (parent.type == Json::Object) {
                require(takeMark("\""));
                key = readString();
                require(takeMark(":"));
            }
            parent.children.emplace_back(readValue(depth + 1)).key = key;
        } while (takeMark(","));
        require(takeMark(closer));
    }

    Json readValue(int depth)
    {
        skipSpace();
        Json json;
        json.line = m_line;
        if (const bool isObject = take("{"); isObject || take("[")) {
            json.type = isObject ? Json::Object : Json::List;
            readChildren(json, isObject ? "}" : "]", depth);
        } else if (take("\"")) {
            json.type = Json::Text;
            json.string = readString();
        } else if (const bool isTrue = take("true"); isTrue || take("false")) {
            json.type = Json::Boolean;
            json.value = isTrue;
        } else if (!take("null")) {
            json.type = Json::Number;
            m_numbers.clear();
            m_numbers.str(std::string(cut(m_rest.find_first_not_of("0123456789+-.eE"))));
            require(m_numbers >> json.value && m_numbers.eof());
        }
        return json;
    }

    std::string_view m_rest;
    int m_line = 1;
    std::istringstream m_numbers;
};

} // namespace detail

} // namespace spritepeg
