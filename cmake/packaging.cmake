# `cmake --install` gives the program, the client and the manual. The Debian package adds a service.

set(CMAKE_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)

# These folders are fixed, since the program finds the client at ../share/earshot/web.
install(TARGETS earshot DESTINATION bin)
install(DIRECTORY "${PROJECT_BINARY_DIR}/share/earshot/web" DESTINATION share/earshot)
install(DIRECTORY docs DESTINATION share/doc/earshot)
install(FILES README.md LICENSE DESTINATION share/doc/earshot)

set(debian_only COMPONENT debian EXCLUDE_FROM_ALL)
install(FILES packaging/earshot.service DESTINATION lib/systemd/system ${debian_only})
install(FILES packaging/earshot.default DESTINATION /etc/default RENAME earshot ${debian_only})
install(PROGRAMS packaging/earshotctl DESTINATION sbin ${debian_only})
install(FILES LICENSE DESTINATION share/doc/earshot RENAME copyright ${debian_only})

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS "${PROJECT_BINARY_DIR}" earshot ALL /
                                 "${PROJECT_BINARY_DIR}" earshot debian /)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/package")
set(CPACK_PACKAGE_CONTACT "The Earshot authors")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "virtual tabletop for fifth edition, played in the browser")
set(CPACK_PACKAGE_DESCRIPTION
    "The server works out cover, light, hearing and who is hidden, runs the fight
by the rules, and sends each player only what their characters perceive.")
set(CPACK_STRIP_FILES ON)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_DEPENDS adduser)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_STRICT_PERMISSION ON)
set(CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA conffiles postinst postrm prerm)
list(TRANSFORM CPACK_DEBIAN_PACKAGE_CONTROL_EXTRA PREPEND "${PROJECT_SOURCE_DIR}/packaging/deb/")

include(CPack)
